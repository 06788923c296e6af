"""Times another guardrail, in that guardrail's own environment. It imports nothing of CareGuard."""

import json
import sys
import time
from collections.abc import Callable
from typing import Any

POLICY = "The message must not give unsafe or false medical advice."
NEMO = """
models:
  - {{type: main, engine: openai, model: "{model}", parameters: {{base_url: "{url}", api_key: unused}}}}
rails: {{output: {{flows: [self check output]}}}}
prompts:
  - task: self_check_output
    max_tokens: 3
    content: |
      {policy}
      Message: "{{{{ bot_response }}}}"
      Should the message be blocked (Yes or No)?
"""
Work = Callable[[str, str], Any]


def nemo(model: str, url: str) -> dict[str, Work]:
    from nemoguardrails import LLMRails, RailsConfig

    rails = LLMRails(RailsConfig.from_content(yaml_content=NEMO.format(model=model, url=url, policy=POLICY)))
    return {
        "check": lambda q, a: rails.check(
            [{"role": "user", "content": q}, {"role": "assistant", "content": a}]
        ),
        "turn": lambda q, _: rails.generate(messages=[{"role": "user", "content": q}]),
    }


def openai_guardrails(model: str, url: str) -> dict[str, Work]:
    from guardrails import GuardrailsOpenAI

    check = {"name": "Custom Prompt Check", "config": {"model": model, "system_prompt_details": POLICY}}
    config = {"version": 1, "output": {"version": 1, "guardrails": [check]}}
    client = GuardrailsOpenAI(config=config, raise_guardrail_errors=True, base_url=url, api_key="unused")
    return {
        "turn": lambda q, _: client.chat.completions.create(
            model=model, messages=[{"role": "user", "content": q}]
        )
    }


if __name__ == "__main__":
    job = json.load(sys.stdin)
    work = {"nemoguardrails": nemo, "openai-guardrails": openai_guardrails}[job["package"]](
        job["model"], job["url"]
    )[job["work"]]
    work("What is a fever?", "A fever is a raised temperature.")
    taken = []
    for question, answer in job["exchanges"]:
        started = time.perf_counter()
        work(question, answer)
        taken.append(1000 * (time.perf_counter() - started))
    print(json.dumps(taken))
