"""The private panel on which someone asks for a fixed partner, or answers."""

from bot.layout import Block, Button, MemberPicker, Page, Style, page, row
from bot.night.model import Night
from bot.night.partners import askers_of
from bot.pages.night.actions import AcceptPartner, ChoosePartner, DeclinePartner, DropPartner
from bot.wording import Words

MOST_ASKERS = 5  # the others come into view as these are answered


def partner_page(words: Words, night: Night, user_id: int) -> Page:
    entrant, partner = night.entrant(user_id), night.partner_of(user_id)
    chosen = entrant.partner if entrant else 0
    alone = Button(words.say("night-button-no-partner"), DropPartner(night.id).id())
    askers = askers_of(night, user_id)[:MOST_ASKERS]
    if chosen:
        state = words.say(
            "night-partner-yours" if partner else "night-partner-asked", partner=chosen
        )
    else:
        state = words.say("night-partner-none")
    picker = MemberPicker(words.say("night-partner-pick"), ChoosePartner(night.id).id())
    return page(
        *(block for asker in askers for block in _question(words, night, asker)),
        state,
        None if partner else picker,
        row(alone) if chosen else None,
    )


def _question(words: Words, night: Night, asker: int) -> list[Block]:
    return [
        words.say("night-partner-asks-you", user=asker),
        row(
            Button(words.say("button-accept"), AcceptPartner(night.id, asker).id(), Style.GO),
            Button(words.say("button-decline"), DeclinePartner(night.id, asker).id()),
        ),
    ]
