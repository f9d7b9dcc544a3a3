from ircmafia.site.rating_line import rating_line


def test_a_line_fills_its_box_and_may_be_flat():
    assert rating_line([1000, 1040, 1010]) == ("0.0,100.0 50.0,0.0 100.0,75.0", 1000, 1040, 3)
    assert rating_line([7, 7]).points == "0.0,50.0 100.0,50.0"
    assert rating_line([7]) is None
