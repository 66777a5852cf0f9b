from tests.daily.test_playing import same_deals  # noqa: F401
from tests.manners.conftest import room  # noqa: F401
