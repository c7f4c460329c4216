import pytest

from rulespal.errors import BadInputError


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "empty"), (b" \r\n\t", "empty"), (bytes(range(256)) * 9, "binary")],
)
def test_a_refusal_names_the_file_and_the_cause(read, content, cause):
    with pytest.raises(BadInputError, match=rf"rules\.txt.*{cause}"):
        read(content)
