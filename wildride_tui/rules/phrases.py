"""Small turns of phrase, for the rules' reasons and for everyone else's."""


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def counted(number: float, noun: str) -> str:
    return f"{number:,.10g} {noun}{'' if number == 1 else 's'}"
