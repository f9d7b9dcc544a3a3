from ircmafia.site import charts


def test_a_line_fills_its_box_and_may_be_flat():
    assert charts.line([1000, 1040, 1010]) == ("0.0,100.0 50.0,0.0 100.0,75.0", 1000, 1040)
    assert charts.line([7, 7]).points == "0.0,50.0 100.0,50.0"
    assert charts.line([7]) is None
