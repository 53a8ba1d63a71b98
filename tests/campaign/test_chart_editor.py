"""A chart that is typed on the Rules tab counts only once it is saved."""

from tests.campaign.table import Table

KEY = "hex.charts.encounter"


def test_a_chart_left_unsaved_is_named_until_it_is_saved():
    table = Table().tap("open", "rules", f"chart:{KEY}")
    table.tap("set", f"chart.{KEY}.text", "1-3 Pidgey\n4-6 Nothing").tap("open", "play")
    assert "not saved" in table.tap("open", "rules").shown("[data-unsaved]")
    table.press("[data-unsaved] button").tap("do", "rule.chart", KEY)
    assert "Pidgey" in table.text
    assert not table.tap("open", "rules").page.select("[data-unsaved]")


def test_text_that_was_put_back_as_it_was_is_not_called_unsaved():
    table = Table().tap("open", "rules", f"chart:{KEY}")
    table.tap("set", f"chart.{KEY}.text", table.page.textarea.text.lstrip("\n"))
    assert not table.tap("open", "rules").page.select("[data-unsaved]")
