"""A frame that repaints only a part of the window looks like one that repaints it all."""

import pygame
import pytest

from kart.game.director import Ask
from tests.table.tables import drive, new_table, wait_for_question


@pytest.fixture
def partial_frames(driver, monkeypatch):
    """For each frame that was painted in part, whether a whole repaint has the same pixels."""
    draw, alike = driver.app._draw, []

    def draw_both_ways(surface):
        draw(surface)
        if surface.get_clip() != surface.get_rect():
            whole = pygame.Surface(surface.size, 0, surface)
            draw(whole)
            alike.append(pygame.image.tobytes(whole, "RGB") == pygame.image.tobytes(surface, "RGB"))

    monkeypatch.setattr(driver.app, "_draw", draw_both_ways)
    return alike


def test_an_animation_on_the_board_leaves_nothing_stale(driver, partial_frames):
    table = new_table(driver, None, *["normal"] * 5, seed=4)
    for _ in range(5):
        if wait_for_question(driver, table).ask is Ask.REACT:
            driver.click("do.pass")
        else:
            drive(driver, table)
        driver.until(lambda: table.director.question and not table.stage.busy, dt=0.03)
    assert len(partial_frames) > 50
    assert all(partial_frames)
