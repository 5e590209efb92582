from carnet.host.limits import Allowance, Allowances, Limits, Rate


def test_five_children_mashing_one_tablet_stay_within_the_rate():
    allowance = Allowance(Limits().messages)
    assert all(allowance.take(now) for now in range(0, 60_000, 1000 // 20) for _ in range(5))


def test_an_allowance_is_its_burst_and_then_its_rate():
    allowance = Allowance(Rate(3, 100))
    taken = [allowance.take(now) for now in (0, 0, 0, 0, 99, 100, 100, 9000, 9000, 9000, 9000)]
    assert taken == [True, True, True, False, False, True, False, True, True, True, False]


def test_one_ipv6_network_is_one_client():
    allowances = Allowances(Rate(1, 100))
    addresses = ["2001:db8::1", "2001:db8::2", "2001:db8:0:1::1", "192.0.2.1", "::ffff:192.0.2.1"]
    assert [allowances.take(a, 0) for a in addresses] == [True, False, True, True, False]
