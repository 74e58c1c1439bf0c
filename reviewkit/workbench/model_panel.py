"""Choose a language model, and test the connection."""

from typing import Any

import ipywidgets as widgets

from reviewkit.llm import settings
from reviewkit.llm.calls import generate
from reviewkit.llm.prompts import load_prompt
from reviewkit.resources import knowledge
from reviewkit.running import Run, within
from reviewkit.wording import Wording
from reviewkit.workbench.controls import button, field, in_background, message, row


class ModelPanel:
    def __init__(self, say: Wording) -> None:
        self.say = say
        self._key = ""
        self.provider = field(
            widgets.Dropdown,
            say("workbench.provider"),
            options=[
                (say("workbench.none"), None),
                *((name, name) for name in knowledge("providers")),
            ],
        )
        self.name = field(widgets.Text, say("workbench.name"))
        self.address = field(widgets.Text, say("workbench.address"))
        self.key = field(
            widgets.Password,
            say("workbench.key"),
            continuous_update=False,
            placeholder="REVIEWKIT_API_KEY",
        )
        self.key.observe(self._take_key, "value")
        self.provider.observe(self._forget_key, "index")
        self.status = widgets.HTML()
        self.apply = button(say("workbench.apply"), lambda: in_background(self.connect))
        self.box = widgets.VBox(
            [row(self.provider, self.name, self.address, self.key, self.apply), self.status]
        )

    def _take_key(self, _: Any) -> None:
        """Widget state can be saved with the notebook, so the key does not stay in it."""
        if self.key.value:
            self._key = self.key.value
            self.key.value = ""
            self.key.placeholder = self.say("workbench.key_kept")

    def _forget_key(self, change: Any) -> None:
        if change["old"]:  # one provider's key is not for the next
            self._key = ""
            self.key.placeholder = "REVIEWKIT_API_KEY"

    def connect(self) -> None:
        self.status.value = message(self.say("workbench.working"))
        try:
            name = self.name.value.strip() if self.provider.value else ""
            settings.use_model(
                name or None,
                self.provider.value,
                base_url=self.address.value.strip() or None,
                api_key=self._key or None,
            )
        except ValueError as error:
            self.status.value = message(str(error), failed=True)
            return
        self.status.value = self._test_connection()

    def _test_connection(self) -> str:
        model = settings.active()
        if model is None:
            return message(self.say("workbench.model_off"))
        greeting = {"question": "hello", "routes": {"small_talk": "Greetings."}}
        with within(Run(fresh=True)):  # a cached reply would prove nothing
            reply = generate(model, load_prompt("route"), greeting)
        if reply.fault:
            return message(self.say(f"model.{reply.fault}"), failed=True)
        return message(self.say("workbench.connected", name=model.name))
