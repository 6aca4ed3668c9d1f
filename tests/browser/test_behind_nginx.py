"""The arrangement of docker-compose.yml, without containers."""

from playwright.sync_api import expect

from browser.boards import game_over, host_line, open_new_game
from support.nginx import running_nginx
from support.servers import starting_server


def test_a_game_through_nginx_and_two_servers_on_postgresql_outlives_one_of_them(cluster, new_page):
    database = cluster.new_database()
    with (
        starting_server(database) as one,
        starting_server(database) as other,
        running_nginx([one.wait_until_open().url, other.wait_until_open().url]) as front,
    ):
        page = new_page(base_url=front)
        open_new_game(page, "number", secret=68)
        for guess, verdict in (("50", "too low"), ("75", "too high")):
            page.keyboard.type(f"{guess}\n")
            expect(host_line(page)).to_contain_text(f"{guess} is {verdict}")

        one.kill()
        page.reload()
        page.get_by_label("Your guess").fill("68")
        page.keyboard.press("Enter")
        expect(game_over(page, "You win")).to_contain_text("68")
        page.goto("/analysis")
        expect(page.get_by_text("one number in a hundred")).to_be_visible()
        page.close()
