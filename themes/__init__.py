"""How stores look: templates, style sheets and scripts."""
