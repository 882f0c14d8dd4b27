import pytest

import cases


@pytest.fixture(scope="session")
def expected():
    """Each case, with what the command line makes of it."""
    return [(case, cases.on_command_line(*case)) for case in cases.cases()]
