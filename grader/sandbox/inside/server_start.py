"""The fork server's first step. It comes before any library can take a copy of a file function."""

from grader.sandbox.inside import file_calls, landlock


def main() -> None:
    file_calls.ignore_modes_and_times()
    if not landlock.abi():
        file_calls.write_through_the_broker()

    from grader.sandbox.inside import fork_server

    fork_server.main()
