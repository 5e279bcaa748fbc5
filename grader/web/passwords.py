"""Temporary passwords, which a teacher can show again until they are changed.

None is stored. Each is derived from the site's secret key, the account, and the batch that it was
issued in, so neither the database nor a backup gives one away.
"""

import secrets
from collections.abc import Iterable

from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.core.signing import BadSignature, Signer
from django.utils.crypto import salted_hmac

from grader.web.models import TemporaryPassword, User
from grader.web.models.classes import UNMISTAKABLE

LENGTH = 12


def issue(accounts: Iterable[User], issued_by: User | None) -> str:
    """Gives the batch. With no issuer, as on the command line, it cannot be shown again."""
    batch, hasher = Signer().sign(secrets.token_urlsafe(12)), PBKDF2PasswordHasher()
    changed = list(accounts)
    for account in changed:
        # It is random and is changed at first use, so a quick hash will do for a thousand at once.
        account.password = hasher.encode(
            password_in(batch, account), hasher.salt(), iterations=1000
        )
        account.must_change_password = True
    User.objects.bulk_update(changed, ["password", "must_change_password"], batch_size=200)
    TemporaryPassword.objects.filter(user__in=changed).delete()
    if issued_by:
        TemporaryPassword.objects.bulk_create(
            TemporaryPassword(user=each, issued_by=issued_by, batch=batch) for each in changed
        )
    return batch


def password_in(batch: str, account: User) -> str:
    digest = salted_hmac(__name__, f"{batch} {account.pk}", algorithm="sha256").digest()
    return "".join(UNMISTAKABLE[byte % len(UNMISTAKABLE)] for byte in digest[:LENGTH]).lower()


def still_unchanged(batch: str, issued_by: User) -> list[tuple[User, str]]:
    try:
        Signer().unsign(batch)
    except BadSignature:  # the secret key is another, as after a restore, so they would be wrong
        return []
    given = issued_by.passwords_issued.filter(batch=batch).select_related("user")
    return [(x.user, password_in(batch, x.user)) for x in given.order_by("user__username")]
