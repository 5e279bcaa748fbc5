"""Rate limits, kept in the database so that they hold across machines and restarts.

A whole class may share one address, so an address's limits are wide and an account's narrow.
"""

import hashlib
import time
from datetime import UTC, datetime
from typing import NamedTuple

from django.db import transaction
from django.db.models import F

from grader.web.models import RateCount


class Limit(NamedTuple):
    name: str
    times: int
    seconds: int

    def spend(self, *who: object) -> bool:
        """Count one more; False if that is too many. Counted first, so a burst cannot slip past."""
        key, expires_at = self._window(who)
        with transaction.atomic():
            counter, is_new = RateCount.objects.select_for_update().get_or_create(
                key=key, defaults={"expires_at": expires_at, "count": 1}
            )
            if not is_new:
                counter.count += 1
                counter.save(update_fields=["count"])
        return counter.count <= self.times

    def refund(self, *who: object) -> None:
        RateCount.objects.filter(key=self._window(who)[0], count__gt=0).update(count=F("count") - 1)

    def _window(self, who: object) -> tuple[str, datetime]:
        end = (int(time.time()) // self.seconds + 1) * self.seconds
        key = hashlib.sha256(repr((self.name, who, end)).encode()).hexdigest()
        return key, datetime.fromtimestamp(end, UTC)


WRONG_PASSWORDS = Limit("account and address", 10, 300)
WRONG_PASSWORDS_ANYWHERE = Limit("account", 100, 3600)
WRONG_GUESSES = Limit("address", 1000, 600)  # passwords and class codes
NEW_ACCOUNTS = Limit("accounts", 1500, 3600)
RUNS = Limit("runs", 30, 60)
MAX_WAITING = 3
