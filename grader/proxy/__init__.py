"""Ordinary pytest files, run outside the jail on code that is inside it.

    grader process (`run`)  <->  test process (`server`, `tester`, `remote`)
          ^  it passes messages on, unread, and holds the child to its limits
          v
    jailed child (`sandbox.inside.objects`)

In the test process, the student's module is a stand-in. Data crosses as copies, and other objects
stay in the child, behind handles. Nothing that the child sends is ever run.
"""
