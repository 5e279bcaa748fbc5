"""Connecting a platform, and what a teacher chooses on the way from one."""

import ipaddress
import re
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from django import forms

from grader.text import Text, say
from grader.web.forms.fields import OwnFieldsForm, line, refuse, tick
from grader.web.models import Platform
from grader.web.models.platforms import origin_of

_ORIGIN = re.compile(r"https?://([a-z0-9.-]+|\[[0-9a-f:]+\])(:\d{1,5})?")


def is_address(text: str) -> bool:
    """Tokens and marks travel to it, so it must be HTTPS, unless it is on this machine."""
    with suppress(ValueError):
        host = urlsplit(text).hostname or ""
        if _ORIGIN.fullmatch(origin_of(text)) and text.isprintable():
            is_local = host.rpartition(".")[2] == "localhost"
            return text.startswith("https:") or is_local or ipaddress.ip_address(host).is_loopback
    return False


def _check_addresses(text: str) -> None:
    if unfit := next((each for each in text.split() if not is_address(each)), None):
        refuse(say("{address} is not an address that begins with https://", address=unfit[:100]))


def _address(label: Text) -> forms.CharField:
    return line(label, max_length=1000, validators=[_check_addresses])


def _lines(label: Text, help: Text, **options: Any) -> forms.CharField:
    widget = forms.Textarea({"rows": 2})
    return line(label, help, max_length=20_000, required=False, widget=widget, **options)


class PlatformForm(OwnFieldsForm):
    name = line(say("Name"))
    issuer = line(say("Issuer, or platform ID"), max_length=255)
    client_id = line(say("Client ID"), max_length=255)
    deployments = _lines(say("Deployment IDs"), say("One on each line. Any other is refused."))
    login_url = _address(say("Authentication request URL"))
    token_url = _address(say("Access token URL"))
    key_set_url = _address(say("Public keyset URL"))
    addresses = _lines(
        say("Its other addresses"),
        say("Where people open it, if that is none of the above. One on each line."),
        validators=[_check_addresses],
    )
    audience = line(
        say("Audience of a token request"),
        say("Leave it empty unless the platform names one."),
        max_length=255,
        required=False,
    )
    may_start_classes = tick(
        say("Anyone who teaches there may start a class here"),
        say("A class's teacher can read every level's hidden cases."),
    )

    class Meta:
        model = Platform
        fields = (
            *("name", "issuer", "client_id", "deployments", "login_url", "token_url"),
            *("key_set_url", "addresses", "audience", "may_start_classes"),
        )

    def clean(self) -> None:
        """An identity is an issuer's, so a second signer could pass for any of its people."""
        super().clean()
        data = self.cleaned_data
        others = Platform.objects.filter(issuer=data.get("issuer")).exclude(pk=self.instance.pk)
        keys = data.get("key_set_url")
        if keys and any(origin_of(each.key_set_url) != origin_of(keys) for each in others):
            refuse(say("A platform with this issuer is connected already, with other keys."))
