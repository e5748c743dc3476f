"""A program written against version 0.1. What it printed there is in program-1.txt."""

from random import Random

from wildride_tui import api


class Plodder:
    """Knows the six kinds of decision that there were, and no other."""

    def choose(self, view: api.View, decision: api.Decision) -> api.Choice:
        mine = view.teams.cars_of(view.seat)
        match decision:
            case api.Bid(lot=lot, forced=forced):
                cards = [card for card in decision.options if isinstance(card, api.Card)]
                wanted = forced or lot.power is api.Power.TRICKY or not mine
                return max(cards, key=lambda card: card.speed_of(lot.car)) if wanted else None
            case api.KeepPower():
                return min(decision.options)
            case api.PlayCard():
                plain = [play for play in decision.options if not play.reversed]
                return max(plain, key=lambda play: sum(map(play.card.speed_of, mine)))
            case api.NameCar():
                return min(decision.options, key=lambda car: (car not in mine, decision.speed))
            case api.Drive():
                sign = 1 if decision.car in mine else -1
                return min(decision.options, key=lambda route: (sign * route.lost, route.stop))
            case api.PlaceBet():
                return decision.options[decision.number]
        raise AssertionError(decision)


def play(board, rules):
    track = api.load_track(board)
    bots = [Plodder(), api.RandomBot(Random(1)), Plodder()]
    result: api.Result = api.play_game(track, rules, bots, seed=7)
    print(track.name, track.distance[track.grid[0]], *result.places, result.totals, result.winners)


def own_loop():
    game = api.Game.new(api.load_track(), api.load_rules(), 2, Random(3))
    before, bot = game.copy(), Plodder()
    try:
        game.answer(0, api.Car.RED)
    except api.IllegalAnswer as error:
        print("refused", isinstance(error, api.WildRideError), game.pending == before.pending)
    while game.pending:
        decision = game.pending[0]
        view = game.view(decision.seat)
        only = len(decision.options) == 1
        game.answer(decision.seat, decision.options[0] if only else bot.choose(view, decision))
    print(game.result.totals, len(view.played), view.hand_sizes, *view.bets, len(view.hand))
    print(
        *(f"{car} {view.teams.owners[car]} {view.teams.prices[car]}" for car in view.teams.owners)
    )
    print(*view.teams.powers, *view.traffic.places, sorted(view.traffic.cars.values()))


def shipped_bots():
    bots = [api.Rookie(), api.Pro(), api.Champion(Random(1), effort=0.01)]
    rules: api.RuleSet = api.load_rules()._replace(quick=True)
    print(len(api.play_game(api.load_track(), rules, bots, 1).totals), "totals")


play("aloha-sands", api.load_rules())
play("savanna-stretch", api.load_rules()._replace(squeeze=True, powers=False))
own_loop()
shipped_bots()
