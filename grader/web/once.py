"""Acting on a form only once, however often it is sent.

Each showing of a form carries a different CSRF token, so its whole content tells it from any
other. A view that acts ends in a redirect, which is kept, and a repeat is sent the same way.
"""

from collections.abc import Callable
from datetime import timedelta
from functools import wraps
from hashlib import sha256
from typing import Concatenate, ParamSpec

from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils import timezone
from django.utils.crypto import salted_hmac

from grader.web.models import Receipt, User

KEPT_FOR = timedelta(days=1)

P = ParamSpec("P")
View = Callable[Concatenate[HttpRequest, P], HttpResponse]


def once(view: View[P]) -> View[P]:
    """A POST also runs in one transaction, so that a failure half way changes nothing.

    Put it above the checks of access, since a form may take that away: by deleting the class, say.
    """

    @wraps(view)
    def guarded(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        if request.method != "POST":
            return view(request, *args, **kwargs)
        fingerprint = _fingerprint(request)
        with transaction.atomic():
            # The second of a double click waits here until the first is done.
            list(
                User.objects.select_for_update(no_key=True)
                .filter(pk=request.user.pk or 0)
                .values("pk")
            )
            if receipt := Receipt.objects.filter(pk=fingerprint).first():
                return HttpResponseRedirect(receipt.location)
            response = view(request, *args, **kwargs)
            if isinstance(response, HttpResponseRedirect) and "csrfmiddlewaretoken" in request.POST:
                expires_at = timezone.now() + KEPT_FOR
                Receipt.objects.create(pk=fingerprint, location=response.url, expires_at=expires_at)
            return response

    return guarded


def _fingerprint(request: HttpRequest) -> str:
    files = []
    for _, uploads in request.FILES.lists():
        for upload in uploads:
            files.append((upload.name, sha256(upload.read()).hexdigest()))
            upload.seek(0)
    content = (request.user.pk, request.get_full_path(), sorted(request.POST.lists()), files)
    return salted_hmac(__name__, repr(content), algorithm="sha256").hexdigest()
