"""A learning platform on loopback, made of `lti1p3platform`, which others wrote.

That library signs launches, issues tokens and serves marks and rosters. This file gives it a
course, pages to click in, and dynamic registration, which it lacks.
"""

import html
import json
import threading
from datetime import datetime
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit

from lti1p3platform.framework.templates import template
from lti1p3platform.ltiplatform import LTI1P3PlatformConfAbstract
from lti1p3platform.membership import Context
from lti1p3platform.message_launch import LTIAdvantageMessageLaunchAbstract
from lti1p3platform.oidc_login import OIDCLoginAbstract
from lti1p3platform.registration import Registration
from lti1p3platform.request import Request
from lti1p3platform.response import generate_next_link
from lti1p3platform.score import UpdateScoreStatus
from lti1p3platform.service_connector import (
    AssignmentsGradesService,
    NamesRoleProvisioningService,
)
from pylti1p3.dynamic_registration import generate_key_pair

VOCABULARY = "http://purl.imsglobal.org/vocab/lis/v2"
LEARNER, INSTRUCTOR = (f"{VOCABULARY}/membership#{x}" for x in ("Learner", "Instructor"))
SPEC = "https://purl.imsglobal.org/spec"
PAGE_SIZE = 2


@cache
def keys(number=0):
    return generate_key_pair(2048)


class MockPlatform(LTI1P3PlatformConfAbstract):
    """`people` has each subject's roles, name and student id. A link's column has the link's id."""

    def __init__(self, host="127.0.0.1"):
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.platform, self.url = self, f"http://{host}:{self._server.server_port}"
        self.people, self.links, self.scores, self.calls = {}, {}, {}, []
        self.fails_with = None  # a status, for every call of a service
        super().__init__()
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def init_platform_config(self):
        private, public = keys()
        self._registration = Registration().set_iss(self.url).set_client_id("tool")
        self._registration.set_deployment_id("1")
        self._registration.set_platform_private_key(private).set_platform_public_key(public)

    def get_registration_by_params(self):
        return self._registration

    def know_tool(self, login, launch, key_set_url=None, key_set=None):
        tool = self._registration.set_oidc_login_url(login).set_launch_url(launch)
        tool.set_deeplink_launch_url(launch).set_tool_key_set_url(key_set_url)
        tool.set_tool_key_set(key_set)

    @property
    def details(self):
        """For the administrator's form."""
        urls = {"login_url": "auth", "token_url": "token", "key_set_url": "jwks"}
        named = dict(name="Mock", issuer=self.url, client_id="tool", deployments="1")
        return named | {field: f"{self.url}/{path}" for field, path in urls.items()}

    def click(self, subject, link):
        """The address that a click leads to. The link "new" is for adding one."""
        login = _Login(None, self)
        login.set_lti_message_hint(hint=link)
        return login.initiate_login(subject)

    def answer(self, asked, claims=None, lasts=300):
        """The fields that it posts to the tool, given the query of the tool's request."""
        launch = _Launch(_Request({"get_data": asked}), self)
        roles, name, student_id = self.people[subject := asked["login_hint"]]
        launch.set_user_data(subject, roles, name)
        launch.set_launch_context_claim("c1", context_title="Data mining")
        launch.set_nrps(f"{self.url}/members?limit={PAGE_SIZE}")
        if (link := asked["lti_message_hint"]) == "new":
            launch.set_dl(f"{self.url}/added").set_ags(f"{self.url}/columns")
        else:
            launch.set_resource_link_claim(link)
            launch.set_custom_parameters_claim(self.links.get(link, {}).get("custom", {}))
            launch.set_ags(f"{self.url}/columns", f"{self.url}/columns/{link}")
        launch.set_extra_claims({f"{SPEC}/lti/claim/lis": {"person_sourcedid": student_id}})
        launch.set_extra_claims(claims or {})
        return launch.set_id_token_expiration(lasts).lti_launch()

    def add_link(self, fields):
        (item,) = self.validate_deeplinking_resp(fields)
        self.links[link := f"link{len(self.links) + 1}"] = item
        return link

    @property
    def marks(self):
        return {
            key: (x["scoreGiven"], x["scoreMaximum"])
            for key, x in self.scores.items()
            if "scoreGiven" in x
        }


class _Request(Request):
    def build_metadata(self, request):
        return request


class _Login(OIDCLoginAbstract):
    def set_lti_message_hint(self, hint):
        self._lti_message_hint = hint

    def get_redirect(self, url):
        return url


class _Launch(LTIAdvantageMessageLaunchAbstract):
    def render_launch_form(self, launch_data):
        return launch_data


class _Gradebook(AssignmentsGradesService):
    find_lineitem = update_lineitem = delete_lineitem = get_results = None

    def find_lineitems(self):
        columns = [
            item["lineItem"] | {"id": f"{self.ags.lineitems_url}/{link}"}
            for link, item in self.platform_config.links.items()
            if "lineItem" in item
        ]
        return {"content": columns, "has_next": False}

    def create_lineitem(self, creation_data):
        self.platform_config.links["made"] = {"lineItem": creation_data}
        return creation_data | {"id": f"{self.ags.lineitems_url}/made"}

    def update_score(self, line_item_id, score):
        """Like Moodle, it compares times in whole seconds."""

        def second(each):
            return int(datetime.fromisoformat(each["timestamp"]).timestamp())

        scores, key = self.platform_config.scores, (line_item_id, score["userId"])
        if score["userId"] not in self.platform_config.people:
            return UpdateScoreStatus.NOTAPPLIED
        if key in scores and second(scores[key]) >= second(score):
            return UpdateScoreStatus.OLD_TIMESTAMP
        scores[key] = score
        return UpdateScoreStatus.SUCCESS


class _Roster(NamesRoleProvisioningService):
    def get_context_by_id(self):
        return Context("c1", "DM", "Data mining")

    def get_member_data_page(self, limit, page=1):
        every = [
            dict(user_id=subject, roles=roles, name=name, lis_person_sourcedid=id)
            for subject, (roles, name, id) in self.platform_config.people.items()
        ]
        shown = every[(page - 1) * limit : page * limit]
        return {"content": shown, "has_next": page * limit < len(every)}


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_GET(self):
        platform, address = self.server.platform, urlsplit(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        query, form, url = dict(parse_qsl(address.query)), dict(parse_qsl(body)), platform.url
        platform.calls.append(address.path)
        match address.path.strip("/").split("/"):
            case ["jwks"]:
                self._reply(platform.get_jwks())
            case ["auth"]:
                self._reply(template.render(platform.answer(query)))
            case ["course"]:
                self._frame(platform.click(query["subject"], query["link"]))
            case ["added"]:
                self._reply(f"<p id=added>{platform.add_link(form)}</p>")
            case ["admin"]:
                asked = {"openid_configuration": f"{url}/configuration", "registration_token": "t"}
                self._frame(f"{query['tool']}?{urlencode(asked)}")
            case ["configuration"]:
                names = dict(authorization_endpoint="auth", token_endpoint="token", jwks_uri="jwks")
                said = {
                    x: f"{url}/{y}" for x, y in (names | {"registration_endpoint": "tools"}).items()
                }
                self._reply(said | {"issuer": url, f"{SPEC}/lti-platform-configuration": {}})
            case ["tools"] if self.headers["Authorization"] == "Bearer t":
                tool = json.loads(body)
                platform.know_tool(
                    tool["initiate_login_uri"], *tool["redirect_uris"], tool["jwks_uri"]
                )
                tool[f"{SPEC}/lti-tool-configuration"]["deployment_id"] = "1"
                self._reply(tool | {"client_id": "tool"})
            case ["token"]:
                self._reply(platform.get_access_token(form))
            case ["favicon.ico"]:
                self._reply("", 404)
            case _ if platform.fails_with:
                self._reply("It is down.", platform.fails_with)
            case parts:
                self._serve(parts, query, json.loads(body or "null"))

    do_POST = do_GET

    def _serve(self, parts, query, data):
        platform, numbers = self.server.platform, {x: int(y) for x, y in query.items()}
        request = _Request(
            dict(method=self.command, headers=self.headers, get_data=numbers, json=data)
        )
        book = _Gradebook(request, platform, f"{platform.url}/columns")
        if parts == ["members"]:
            service = _Roster(request, platform, f"{platform.url}/members")
            reply = service.handle_resp(service.handle_get_members)
        elif parts == ["columns"]:
            reply = book.handle_resp(
                book.handle_create_lineitem if data else book.handle_get_lineitems
            )
        else:
            reply = book.handle_resp(book.handle_update_score, line_item_id=parts[1])
        result = reply.result or {"message": reply.message}
        link = result.get("next") and generate_next_link(result["next"])
        self._reply(result.get("content", result), reply.code, link)

    def _frame(self, address):
        listener = "onmessage = (event) => document.title = event.data.subject"
        frame = f'<iframe src="{html.escape(address)}" width=1200 height=700></iframe>'
        self._reply(f"<!doctype html><script>{listener}</script>{frame}")

    def _reply(self, content, status=200, link=None):
        is_page = isinstance(content, str)
        self.send_response(status)
        self.send_header("Content-Type", "text/html" if is_page else "application/json")
        if link:
            self.send_header("Link", link)
        self.end_headers()
        self.wfile.write((content if is_page else json.dumps(content)).encode())
