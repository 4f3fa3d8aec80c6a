"""The numbers in a difference. It holds its figures as text, which is all that saved results keep of them."""

Range = tuple[float, float]


def ranges_in(figure: str) -> list[Range]:
    """The two ends for each component, as in `[0.5, 1 … 2]`. A figure in words has none."""
    try:
        ends = [[float(end) for end in part.split(" … ")] for part in figure.strip("±[]").split(", ")]
    except ValueError:
        return []
    return [(pair[0], pair[-1]) for pair in ends]


def numbers_in(figure: str) -> tuple[float, ...]:
    return tuple(number for number, _ in ranges_in(figure))


def with_nearer_sign(rotation: tuple[float, ...], other: tuple[float, ...]) -> tuple[float, ...]:
    """Either sign of a quaternion is the same rotation. This takes the one that is nearer to `other`."""
    is_opposed = sum(a * b for a, b in zip(rotation, other, strict=False)) < 0
    return tuple(-number for number in rotation) if is_opposed else rotation
