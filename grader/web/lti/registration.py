"""Dynamic registration: a platform and we tell each other our addresses."""

from collections.abc import Callable
from typing import Any

import requests
from pylti1p3.dynamic_registration import DynamicRegistration

from grader.web.lti.connection import PlatformSession
from grader.web.models.platforms import origin_of

_SPEC = "https://purl.imsglobal.org/spec"
_SCOPES = (
    "lti-ags/scope/lineitem",
    "lti-ags/scope/lineitem.readonly",
    "lti-ags/scope/score",
    "lti-nrps/scope/contextmembership.readonly",
)


class Registering(DynamicRegistration):
    """`register` gives the fields of the administrator's form, which checks them."""

    def __init__(self, configuration: str, token: str, address_of: Callable[[str], str]) -> None:
        self._configuration, self._token, self._address_of = configuration, token, address_of

    def get_openid_configuration_endpoint(self) -> str:
        return self._configuration

    def get_registration_token(self) -> Any:
        return self._token or None

    def get_request_session(self) -> requests.Session:
        """It calls only the address that the administrator has just been shown."""
        session = PlatformSession([origin_of(self._configuration)])
        if self._token:  # Canvas wants it for the configuration too
            session.headers["Authorization"] = f"Bearer {self._token}"
        return session

    def lti_registration_data(self) -> dict[str, Any]:
        launch = self._address_of("lti_launch")
        adding = {"type": "LtiDeepLinkingRequest", "target_link_uri": launch, "label": "blockgrade"}
        return {
            "application_type": "web",
            "client_name": "blockgrade",
            "response_types": self.response_types,
            "grant_types": self.grant_types,
            "token_endpoint_auth_method": "private_key_jwt",
            "initiate_login_uri": self._address_of("lti_login"),
            "redirect_uris": [launch],
            "jwks_uri": self._address_of("lti_jwks"),
            "scope": " ".join(f"{_SPEC}/{each}" for each in _SCOPES),
            f"{_SPEC}/lti-tool-configuration": {
                "domain": origin_of(launch).partition("//")[2],
                "target_link_uri": launch,
                "claims": ["iss", "sub", "name", "given_name", "family_name"],
                "messages": [adding | {"placements": ["assignment_selection", "link_selection"]}],
                "https://canvas.instructure.com/lti/privacy_level": "name_only",
            },
        }

    def complete_registration(
        self, openid_configuration: dict[str, Any], openid_registration: dict[str, Any]
    ) -> dict[str, Any]:
        said, origin = openid_configuration, origin_of(self._configuration)
        tool = openid_registration[f"{_SPEC}/lti-tool-configuration"]
        return {
            "name": origin.partition("//")[2][:100],
            "issuer": said["issuer"],
            "client_id": openid_registration["client_id"],
            "deployments": tool.get("deployment_id") or openid_registration.get("deployment_id"),
            "login_url": said["authorization_endpoint"],
            "token_url": said["token_endpoint"],
            "key_set_url": said["jwks_uri"],
            "audience": said.get("authorization_server"),
            "addresses": origin,
            "may_start_classes": True,
        }
