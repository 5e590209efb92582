"""A view is a copy: changing it changes nothing else."""

import carnet


def test_a_view_as_a_dict_shares_nothing_with_the_view_or_the_match():
    match = carnet.new("huit", players=2, options={"carte_ms": [1000, 5000]})
    view = match.view(0)
    view.facts["nested"] = {"seats": [0]}
    copy = view.to_dict()
    copy["options"]["carte_ms"].clear()
    copy["facts"]["nested"]["seats"].clear()
    assert view.facts["nested"] == {"seats": [0]}
    view.options["carte_ms"].pop()
    assert view.options["carte_ms"] == [1000]
    assert match.view(0).options["carte_ms"] == [1000, 5000]
