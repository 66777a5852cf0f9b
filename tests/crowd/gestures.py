"""Commands, presses and forms, filled in at random from what Discord would be told of them."""

from simcord import interactions
from simcord.backend import serializers
from simcord.builders import ChannelHandle
from simcord.enums import AppCommandType, ComponentType, InteractionType, OptionType

from tests.harness.message import BUTTON, MENU, walk

TYPED = (
    *("1", "2", "3", "30", "0", "-1", "9" * 30, "2 min", " Hard ", "on", "٣", "1e9", "nan"),
    *("in 2 minutes", "in 1 hour", "tomorrow 8pm", "friday 20:00", "UTC", "Europe/Paris"),
    *("Alice", "Sam", "you", "@everyone", "<@1>", "**x", "\u202eabc", "🐸" * 30, "a/b:c", " "),
)


class Gestures:
    """None of them waits for the bot, so that several can overlap."""

    def __init__(self, room, referee, rng, people):
        self._room = room
        self._backend = room.env.backend
        self._referee = referee
        self._rng = rng
        self._people = people
        self.forms = []  # presses that may have opened one

    def commands(self, friend, channel_id):
        """By name, each command that Discord would offer them there."""
        offered = self._backend.visible_commands(user_id=friend.id, channel_id=channel_id)
        return {
            " ".join(path): (root, leaf)
            for root in offered
            for path, leaf in interactions.command_leaves(root)
        }

    def slash(self, friend, channel_id, name, *, fills=0.0, **values):
        """`fills` is the chance of giving each option that need not be given."""
        root, leaf = self.commands(friend, channel_id)[name]
        for option in leaf.get("options") or ():
            is_given = option.get("required") or self._rng.random() < fills
            if is_given and (value := self._value(option, channel_id)) is not None:
                values.setdefault(option["name"], value)
        options, resolved = interactions.build_options(
            friend.user, name, leaf, values, channel_id=channel_id, partial=True
        )
        options = interactions.nest_options(root, name.split()[1:], options)
        data = {"id": root["id"], "name": root["name"], "type": 1, "options": options}
        data["resolved"] = resolved
        self._send(InteractionType.APPLICATION_COMMAND, friend, channel_id, data)
        return f"/{name} { ({key: getattr(one, 'name', one) for key, one in values.items()}) }"

    def member_menu(self, friend, channel_id):
        """Any entry that Discord would offer them there, on anyone."""
        kind, resolved = AppCommandType.USER, {}
        offered = self._backend.visible_commands(
            user_id=friend.id, channel_id=channel_id, type=kind
        )
        if not offered:
            return "finds no menu"
        menu, target = map(self._rng.choice, (offered, self._entities("USER", channel_id)))
        interactions.resolve_handle(friend.user, target, resolved, channel_id=channel_id)
        data = {"id": menu["id"], "name": menu["name"], "type": int(kind), "resolved": resolved}
        data["target_id"] = str(target.id)
        self._send(InteractionType.APPLICATION_COMMAND, friend, channel_id, data)
        return f"uses {menu['name']!r} on {target.id} in {channel_id}"

    def press(self, friend, message, control):
        data = {"custom_id": control["custom_id"], "component_type": control["type"]}
        if control["type"] != BUTTON:
            data |= self._picks(friend, message.channel_id, control)
        kind = InteractionType.MESSAGE_COMPONENT
        self.forms.append(
            (friend, message, self._send(kind, friend, message.channel_id, data, message))
        )
        label = control.get("label") or control.get("placeholder")
        return (
            f"presses {label!r} ({control['custom_id']}) {data.get('values', '')} on {message.id}"
        )

    def submit(self, friend, message, form):
        parts = walk([one.get("component", one) for one in form["components"]])
        fields = [
            {"type": 4, "custom_id": part["custom_id"], "value": self._text(part)}
            for part in parts
            if part["type"] == ComponentType.TEXT_INPUT
        ]
        labelled = [{"type": ComponentType.LABEL, "component": one} for one in fields]
        data = {"custom_id": form["custom_id"], "components": labelled}
        self._send(InteractionType.MODAL_SUBMIT, friend, message.channel_id, data, message)
        return f"submits {form['custom_id']} {[one['value'] for one in fields]}"

    def _send(self, kind, friend, channel_id, data, message=None):
        backend = self._backend
        record, payload = interactions.base_payload(
            backend,
            type=int(kind),
            channel_id=channel_id,
            guild_id=backend.get_channel(channel_id).guild_id,
            user_id=friend.id,
            data=data,
        )
        if message:
            record.source_message_id = message.id
            payload["message"] = dict(serializers.message_payload(backend, message))
        self._referee.expect_answer(record)
        backend.emit("INTERACTION_CREATE", payload)
        return record

    def _picks(self, friend, channel_id, menu):
        if menu["type"] == MENU:
            among = [option["value"] for option in menu["options"]]
        else:
            among = self._entities(ComponentType(menu["type"]).name, channel_id)
        count = self._rng.randint(menu.get("min_values", 1), min(menu.get("max_values", 1), 3))
        picked, resolved = self._rng.sample(among, min(count, len(among))), {}
        if menu["type"] == MENU:
            return {"values": picked}
        for one in picked:
            interactions.resolve_handle(friend.user, one, resolved, channel_id=channel_id)
        return {"values": [str(one.id) for one in picked], "resolved": resolved}

    def _value(self, option, channel_id):
        rng, kind = self._rng, OptionType(option["type"])
        if option.get("choices"):
            return rng.choice(option["choices"])["value"]
        if kind is OptionType.STRING:
            return self._text(option)
        if kind is OptionType.BOOLEAN:
            return rng.random() < 0.5
        if kind in (OptionType.INTEGER, OptionType.NUMBER):
            least = int(option.get("min_value", -1))
            return rng.choice(
                (least, least + 1, least + 2, int(option.get("max_value", 2**53 - 1)))
            )
        return rng.choice(self._entities(kind.name, channel_id) or [None])

    def _text(self, field):
        return self._rng.choice(TYPED)[: field.get("max_length")]

    def _entities(self, kind, channel_id):
        guild, in_dm = self._room.guild, self._backend.get_channel(channel_id).guild_id is None
        if kind.startswith(("USER", "MENTIONABLE")):
            members = () if in_dm else guild.member_ids()
            return [one.member if one.id in members else one.user for one in self._people]
        if in_dm:
            return []
        if kind.startswith("ROLE"):
            return [*guild.roles.values()]
        channel = self._backend.get_channel(channel_id)
        return [ChannelHandle(self._room.env, guild, channel)] if kind.startswith("CHANNEL") else []
