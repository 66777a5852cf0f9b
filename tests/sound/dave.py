"""End-to-end encryption (DAVE) as the voice gateway and one listener take part in it.

The members of a call form an MLS group (RFC 9420). The gateway is outside the group, and proposes
each newcomer. A member commits the proposal, which gives the newcomer a welcome with the keys.
"""

import struct

import davey
from Crypto.Hash import SHA256
from Crypto.PublicKey import ECC
from Crypto.Signature import DSS

EXTERNAL_SENDER, KEY_PACKAGE, PROPOSALS, COMMIT_WELCOME, ANNOUNCE_COMMIT, WELCOME = range(25, 31)
MLS_1_0 = PUBLIC_MESSAGE = BASIC_CREDENTIAL = ADD = b"\0\1"
FROM_OUTSIDE = PROPOSAL = b"\2"
APPEND = b"\0"


def vector(data):
    """MLS's bytes with their length in front."""
    return (bytes([len(data)]) if len(data) < 64 else struct.pack(">H", len(data) | 0x4000)) + data


class Listener:
    def __init__(self, user_id, channel_id, *, commits, transition):
        """Either the listener `commits` and welcomes the bot, or the other way round."""
        self._key = ECC.generate(curve="P-256")
        self._channel_id = channel_id
        self._commits = commits
        self._transition = struct.pack(">H", transition)
        self._session = davey.DaveSession(1, user_id, channel_id)
        self._session.set_external_sender(self._gateway())
        self._all_is_sent = False
        self.is_agreed = False

    def answer(self, op, payload):
        """The gateway's binary messages in answer to one of the bot's."""
        if op == KEY_PACKAGE:
            yield EXTERNAL_SENDER, self._gateway()
            if self._commits:
                yield WELCOME, self._transition + self._welcome(payload)
            else:
                yield PROPOSALS, APPEND + self._proposal(self._session.get_serialized_key_package())
        elif op == COMMIT_WELCOME:
            yield ANNOUNCE_COMMIT, self._transition + self._accept(payload)

    def rest(self):
        """The bot has dealt with every message so far."""
        self.is_agreed = self._all_is_sent

    def decrypt(self, speaker_id, packet):
        return self._session.decrypt(speaker_id, davey.MediaType.audio, packet)

    def _welcome(self, key_package):
        append = davey.ProposalsOperationType.append
        made = self._session.process_proposals(append, self._proposal(key_package))
        self._session.process_commit(made.commit)
        self._all_is_sent = True
        return made.welcome

    def _accept(self, commit_and_welcome):
        """Take the welcome, and return the commit. Only parsing tells where the two meet."""
        cipher_suite = b"\0\2"  # with which a welcome begins
        for at in range(len(commit_and_welcome)):
            if commit_and_welcome.startswith(cipher_suite, at):
                try:
                    self._session.process_welcome(commit_and_welcome[at:])
                except ValueError:
                    continue
                self._all_is_sent = True
                return commit_and_welcome[:at]
        raise AssertionError("the bot sent no welcome that the listener can use")

    def _gateway(self):
        public = self._key.public_key().export_key(format="SEC1")
        return vector(public) + BASIC_CREDENTIAL + vector(b"\0")

    def _proposal(self, key_package):
        group, epoch, sender = vector(struct.pack(">Q", self._channel_id)), bytes(8), bytes(4)
        content = MLS_1_0 + PUBLIC_MESSAGE + group + epoch + FROM_OUTSIDE + sender
        content += vector(b"") + PROPOSAL + ADD + key_package
        signed = vector(b"MLS 1.0 FramedContentTBS") + vector(content)
        signature = DSS.new(self._key, "fips-186-3", encoding="der").sign(SHA256.new(signed))
        return vector(content + vector(signature))
