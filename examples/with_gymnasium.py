"""Four Gymnasium environments at once, clicking at random. Needs the `gym` extra."""

import shopgym

if __name__ == "__main__":
    suite = shopgym.make_suite("cookware", per_skill=2, skills=["exact"])
    envs = shopgym.make_vector_env(suite, 4, "text", max_steps=5, partial_credit=True)
    observations, info = envs.reset(seed=0)
    envs.action_space.seed(0)
    for _ in range(5):
        # Your policy goes here. It gets observations["goal"] and observations["text"], and gives four strings.
        observations, rewards, terminated, truncated, info = envs.step(envs.action_space.sample())
    print("Ended:", (terminated | truncated).tolist(), "Rewards:", rewards.tolist())
    envs.close()
