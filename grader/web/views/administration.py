"""Other people's accounts: the site administrator's pages, and merging, which teachers do too."""

from django.core.paginator import Paginator
from django.db import transaction
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from grader.errors import GraderError
from grader.text import say
from grader.web import passwords
from grader.web.access import administrator_required, refuse_during_exams, user_of
from grader.web.accounts import classes_taught_by
from grader.web.forms.accounts import AdministeredAccountForm, MergeForm
from grader.web.models import Member, User
from grader.web.once import once
from grader.web.pages import error_words, page, question, tell
from grader.web.transfers.merge import merge
from grader.web.transfers.previews import preview_merge


@administrator_required
def accounts(request: HttpRequest) -> HttpResponse:
    wanted = request.GET.get("q", "").replace("\0", "").strip()
    found = User.objects.filter(Q(username__icontains=wanted) | Q(name__icontains=wanted))
    found = found.order_by("-is_administrator", "-is_instructor", "username")
    shown = Paginator(found.prefetch_related("memberships__classroom"), 50)
    return page(
        request, "accounts", accounts=shown.get_page(request.GET.get("page")), wanted=wanted
    )


@once
@administrator_required
def account(request: HttpRequest, account: int) -> HttpResponse:
    found = get_object_or_404(User, pk=account)
    title = str(found)
    form = AdministeredAccountForm(request.POST or None, instance=found)
    form.fields["is_administrator"].disabled = found == request.user  # so one always remains
    if form.is_valid():
        form.save()
        tell(request, say("Saved."))
        is_promoted = {"is_instructor", "is_administrator"}.intersection(form.changed_data)
        if is_promoted and found.must_change_password:  # whoever issued it must not gain by this
            return redirect("slips", passwords.issue([found], user_of(request)))
        return redirect("accounts")
    return page(request, "account", form=form, account=found, title=title)


@once
@administrator_required
def reset_account(request: HttpRequest, account: int) -> HttpResponse:
    found = get_object_or_404(User.objects.exclude(pk=user_of(request).pk), pk=account)
    if request.method == "POST":
        return redirect("slips", passwords.issue([found], user_of(request)))
    title = say("Give {name} a temporary password?", name=found)
    return question(
        request, title, [say("Their present password will stop working.")], say("Reset")
    )


@once
def merge_account(request: HttpRequest, account: int) -> HttpResponse:
    """A GET that names the account to keep shows what would come of it."""
    user, reachable = user_of(request), Member.objects.all()
    refuse_during_exams(request)
    if not user.is_administrator:
        reachable = reachable.filter(classroom__in=classes_taught_by(user))
    known = User.objects.filter(pk__in=reachable.values("user"))
    dropped = get_object_or_404(known, pk=account)
    form, previews = MergeForm(request.POST or request.GET or None, dropped, known), None
    if form.is_valid():
        kept, sources = form.cleaned_data["kept"], list(reachable.filter(user=dropped))
        try:
            if request.method == "POST":
                with transaction.atomic():
                    # A teacher may know the kept account's password, and must not gain by this.
                    if user.is_administrator:
                        free = dropped.identities.exclude(
                            issuer__in=kept.identities.values("issuer")
                        )
                        free.update(user=kept)
                    merge(kept, sources)
                tell(
                    request,
                    say("The work of {dropped} now belongs to {kept}.", dropped=dropped, kept=kept),
                )
                taught = user.memberships.filter(classroom__in=[x.classroom for x in sources])
                own = taught.filter(role=Member.Role.TEACHER, status=Member.Status.ACTIVE).first()
                return redirect("people", own.classroom_id) if own else redirect("accounts")
            previews = [(each.classroom, preview_merge(kept, each)) for each in sources]
        except GraderError as error:
            form.add_error(None, error_words(error))
    return page(request, "merge", form=form, dropped=dropped, previews=previews)
