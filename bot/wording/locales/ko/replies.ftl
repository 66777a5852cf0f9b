reply-not-saved = 저장하지 못해서 바뀐 게 없어요. 잠시 후 다시 해 주세요.
reply-went-wrong = 제 쪽에서 문제가 생겼어요. 게임은 무사하니 다시 해 주세요.

reply-opened-in = <#{ $channel }>에 테이블이 준비됐어요.
reply-no-thread = 스레드를 만들지 못해 이 채널에 테이블을 열었어요.
reply-thread-name = { $host } 님의 { $game }
reply-thread-plain-name = 카드 테이블
reply-invited = <@{ $user }> 님을 초대하고 자리를 맡아 뒀어요.
reply-started = 게임 시작!

reply-seat-taken = 자리에 앉았어요.
reply-seat-given = 그 자리는 이제 끝까지 AI가 맡아요.
reply-left-table = 테이블에서 나왔어요.
reply-left-game = 게임에서 나왔어요. AI가 자리를 이어받았어요.
reply-ended = 테이블을 닫았어요.
reply-resumed = 게임을 이어서 해요.

reply-table-moved = 테이블은 채팅 맨 아래에 있어요.
reply-hand-is-above = 패는 이 DM 위쪽에 있어요. 테이블의 **{ button-my-hand }** 버튼으로도 열려요.
reply-dms-closed = DM을 보낼 수 없어서 카드를 여기에 보여 드려요. **{ button-my-hand }** 버튼으로 다시 열 수 있어요.
reply-dms-closed-aloud = <@{ $user }> 님, DM을 보낼 수 없어요. { $game } 카드는 <#{ $channel }>에서 **{ button-my-hand }** 버튼으로 보세요.
reply-no-files = 여기에 보내려면 파일 첨부 권한이 필요해요. 운영진에게 부탁해 주세요.
reply-silence = { $why ->
     [not_installed] 봇이 음성 기능 없이 설치돼서 소리 없이 진행해요.
     [host_not_in_voice] 방장이 음성 채널에 없어서 소리 없이 진행해요.
     [no_permission] 방장의 음성 채널에 연결 및 말하기 권한이 없어서 소리 없이 진행해요.
     [busy] 서버에 하나뿐인 음성 연결을 다른 테이블이 쓰고 있어서 소리 없이 진행해요.
    *[failed] 음성 채널에 연결하지 못해 소리 없이 진행해요.
    }

reply-erased = 정보를 모두 지웠어요. 다시 플레이하면 처음부터 시작해요.
reply-kept = 아무것도 지우지 않았어요.
reply-former-player = 떠난 플레이어
