"""The shrinker, on values that have nothing to do with motions."""

from motion_conformance.triage.shrink import Budget, shrink


def fewer(numbers):
    return (numbers[:index] + numbers[index + 1 :] for index in range(len(numbers)))


def lower(numbers):
    return ((*numbers[:i], n - 1, *numbers[i + 1 :]) for i, n in enumerate(numbers) if n)


def test_an_earlier_pass_gets_its_turn_again_and_nothing_is_tried_twice():
    tried = []

    def still_fails(numbers):
        tried.append(numbers)
        # The 9 can only go once the 5 has come down.
        return numbers in ((9, 5), (9, 4), (4,), (3,))

    assert shrink((9, 5), (fewer, lower), still_fails, Budget(100)) == (3,)
    assert len(set(tried)) == len(tried)


def test_the_budget_ends_the_search_with_the_best_so_far():
    assert shrink((50,), (lower,), lambda _: True, Budget(8)) == (42,)
