"""What each bot and variant is, in a line, for wherever a game is set up."""

ABOUT_BOTS = {
    "random": "A bot that plays any legal move.",
    "rookie": "A bot that looks one card ahead. A fair first opponent.",
    "pro": "A bot that knows where to park, and when to jump.",
    "champion": "A bot that thinks ahead, for about a second a card.",
}
ABOUT_RULES = {
    "season": "A season is 2 to 8 races, on any boards. The totals add up.",
    "quick": "Cars are dealt out. No auction, powers or bets: prizes decide.",
    "auction": "One-pass: each player seals bids for all six cars in one go.",
    "betting": "Standard bets pay fixed sums. Odds pay more the further back the car lies.",
    "powers": "Each car is sold with a power. Turn them off for a simpler game.",
    "squeeze": "House rule: a car may slip diagonally between two others.",
    "steering": "With brisk, you choose a stop only when something is at stake.",
    "open_hands": "No hiding of cards and no hand-overs: for families and for teaching.",
    "free_undo": "Take back whole turns, alone against bots or with open hands. Not rated.",
}
ONE_PASS_TIP = "With so many at one keyboard, the one-pass auction is quicker: one hand-over each."
