"""The tokens that a source is given before it writes: a prompt, or a conversation in its wrapper."""

from typing import NamedTuple

from model.sources.base import Absent, Context, Source
from model.state.document import Chat, Step
from model.support.messages import LabError, Message

ASK = Message("Type a question, and press Return.")


class Opening(NamedTuple):
    """With a `problem`, the source cannot write from here."""

    tokens: Context
    added: tuple[bool, ...] = ()  # for each token of a conversation, whether it is the wrapper's
    problem: Message | None = None


def answer_text(source: Source, steps: tuple[Step, ...]) -> str:
    return "".join(source.decode(tuple(step.token for step in steps if not source.ends_text(step.token))))


def messages(source: Source, prompt: str, chat: Chat) -> list[str]:
    """Questions and answers in turn, ending with the prompt."""
    return [
        *(text for turn in chat.turns for text in (turn.question, answer_text(source, turn.steps))),
        prompt,
    ]


def opening(source: Source, prompt: str, chat: Chat | None) -> Opening:
    if chat is None or isinstance(source, Absent):
        return Opening(source.encode(prompt))
    try:
        tokens, added = source.wrap(messages(source, prompt, chat), chat.system)
    except LabError as error:
        return Opening(source.encode(prompt), problem=error.message)
    return Opening(tokens, added, None if prompt.strip() else ASK)


def question_tokens(source: Source, question: str) -> Context:
    """As they stand in the wrapper, where even the text of a special token is only text."""
    tokens, added, _ = opening(source, question, Chat())
    return (
        tuple(token for token, hidden in zip(tokens, added, strict=True) if not hidden) if added else tokens
    )
