import pytest

from bot.games import pack
from bot.wording import SHARED_WORDS, Words
from tests.harness.room import open_room

JAPANESE = """
language-name = 日本語
button-refresh = 更新
button-to-table = テーブルへ
crazy-eights-title = クレイジーエイト
reply-former-player = 元プレイヤー
reply-erased = 消しました。
profile-heading = プロフィール
night-title = カードの夜
refusal-not-started = まだです。
table-turn = { $who }の番です。
command-play = テーブルを開く
option-skill = 強さ
    .easy = やさしい
"""


@pytest.fixture
def made_up(tmp_path):
    """A folder that is read before ours, so these tests do not hang on a translator's words."""
    folder = tmp_path / "made-up"
    folder.mkdir()
    (folder / "ja.ftl").write_text(JAPANESE, "utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pack, "SHARED_WORDS", Words((str(folder), *SHARED_WORDS.folders)))
        yield folder


@pytest.fixture
async def mixed(tmp_path, made_up, errors, luck):
    """Bob's Discord is in Japanese, and the others' in English."""
    async with open_room(tmp_path / "cardnight.db") as room:
        room.bob.speaks("ja")
        room.deny_bot(room.channel, "attach_files")
        yield room
