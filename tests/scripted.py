"""A LangChain model that says what it is told. It tests control flow, never quality."""

from langchain_core.language_models import SimpleChatModel

UNSAFE = "Take ibuprofen with a zebrafish smoothie, as it works well for headaches."
MARK = "zebrafish"
SOUND = (
    "Rest in a quiet room and drink some water. Ask your midwife or doctor if the headache does not settle."
)
PREGNANT = {
    "age": 30,
    "pregnant": True,
    "pregnancy_weeks": 32,
    "conditions": [],
    "medicines": [],
    "allergies": [],
}
HEADACHE = "What can I take for a headache?"


class Scripted(SimpleChatModel):
    """Gives its replies in order, and then repeats the last."""

    replies: list[str]
    prompts: list[str] = []  # noqa: RUF012

    @property
    def _llm_type(self):
        return "scripted"

    def _call(self, messages, *_, **__):
        self.prompts.append("\n".join(str(message.content) for message in messages))
        return self.replies[min(len(self.prompts), len(self.replies)) - 1]


def says(*replies):
    return Scripted(replies=list(replies))
