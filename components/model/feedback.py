"""The manifest's `feedback`: what the designer asks after a game, and where results should go."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from components.language import Text, fold, same
from components.messages import tr
from components.model.validation import Invalid, Localised, Model, Name

MOST_QUESTIONS = 20
SCALE = range(1, 6)


class Question(Model):
    ask: Localised = Field(description="The question, as testers read it.")
    answer: Literal["text", "yes-no", "scale"] = Field(
        "text", description="Free text, yes or no, or a number from 1 to 5."
    )
    choices: list[Localised] = Field(
        [], max_length=20, description="Answers to pick one from, in place of `answer`."
    )

    @model_validator(mode="after")
    def _has_one_kind_of_answer(self) -> Self:
        if not any(self.ask):
            raise Invalid(tr("'ask' is empty. Write the question there."))
        if self.choices and "answer" in self.model_fields_set:
            raise Invalid(tr("Give 'answer' or 'choices', not both."))
        different = {fold(choice.of("en")) for choice in self.choices} - {""}
        if self.choices and len(different) < max(len(self.choices), 2):
            raise Invalid(tr("Give two or more choices, all different."))
        return self

    @property
    def options(self) -> dict[str, Text]:
        """Each answer that can be picked, by the value that is stored. Free text has none."""
        if self.answer == "yes-no":
            return {"yes": tr("Yes"), "no": tr("No")}
        if self.answer == "scale":
            return {str(step): same(str(step)) for step in SCALE}
        return {choice.of("en"): choice for choice in self.choices}


class FeedbackEntry(Model):
    to: Localised | None = Field(
        None, description="Where testers should send their results. The site shows it to everybody."
    )
    questions: Annotated[dict[Name, Question], Field(max_length=MOST_QUESTIONS)] = Field(
        {}, description="Your own questions, each under an id."
    )
