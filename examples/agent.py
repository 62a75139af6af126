"""An agent of your own. It adds the first product that a search finds, which now and then is right. Try:

shopgym tasks apparel -o suite
shopgym eval suite --agent examples/agent.py:FirstHit -o run
"""

import json


class FirstHit:
    def act(self, observation):
        seen = json.loads(observation.text)
        if "menu" in seen:
            return {"name": "search", "arguments": {"query": observation.goal[:500]}}
        if seen.get("products"):
            return {"name": "view_product", "arguments": {"handle": seen["products"][0]["handle"]}}
        if "selected" in seen:
            return {"name": "add_to_cart", "arguments": {"variant_id": seen["selected"]}}
        return {"name": "finish"}
