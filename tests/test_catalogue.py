import re

from catalogues import messages_in_source, translations

from grader.text import catalogue


def test_every_message_has_a_compiled_translation_with_the_same_fields():
    known = translations()
    assert known.keys() == messages_in_source(), "run tests/catalogues.py"
    fields = re.compile(r"\{[^}]*\}|%\(\w+\)\w")
    for message, chinese in known.items():
        assert chinese, message
        assert catalogue("zh").gettext(message) == chinese, "run tests/catalogues.py"
        assert set(fields.findall(chinese)) == set(fields.findall(message)), message
