profile-heading = 내 프로필
    .note = 나에게만 보여요. 바꾸면 내 테이블에 바로 반영돼요.
profile-name = **이름:** { $name }
profile-name-from-discord = **이름:** { $name } (Discord 이름)
profile-picture = **프로필 그림:** { $picture }
profile-backs = **카드 뒷면:** { $backs }
profile-hand = { $by_dm ->
     [yes] **패 보기:** DM과 채널에서
    *[no] **패 보기:** 채널의 **{ button-my-hand }** 버튼으로
    }
profile-about-text-only = 텍스트 모드는 스크린 리더에 맞게 모든 그림을 글로 바꿔요.

profile-change-name = 이름 바꾸기
profile-use-discord-name = Discord 이름 쓰기
profile-names-used = 전에 쓴 이름
profile-show-pictures = 프로필 그림
profile-show-backs = 카드 뒷면
profile-done = 프로필로 돌아가기
profile-switch-by_dm = { $is_on ->
     [yes] DM으로 패 받기: 켜짐
    *[no] DM으로 패 받기: 꺼짐
    }
profile-switch-four_colours = { $is_on ->
     [yes] 4색 카드: 켜짐
    *[no] 4색 카드: 꺼짐
    }
profile-switch-text_only = { $is_on ->
     [yes] 텍스트 모드: 켜짐
    *[no] 텍스트 모드: 꺼짐
    }
profile-switch-tips = { $is_on ->
     [yes] 초보자 팁: 켜짐
    *[no] 초보자 팁: 꺼짐
    }
profile-switch-forced_moves = { $is_on ->
     [yes] 뻔한 수 자동: 켜짐
    *[no] 뻔한 수 자동: 꺼짐
    }
profile-switch-invitations = { $is_on ->
     [yes] 초대 받기: 켜짐
    *[no] 초대 받기: 꺼짐
    }
profile-name-form = 테이블에서 쓸 이름
    .hint = 어떤 언어든, 이모지도 좋아요

profile-sheet-alt = 고를 수 있는 그림: { $names }.
profile-pictures-heading = 내 프로필 그림
profile-pick-picture = 그림 고르기
profile-backs-heading = 내 카드 뒷면
    .note = 테이블에는 방장의 뒷면이, 내 패에는 내 뒷면이 쓰여요.
profile-back-in-game = { $game }: **{ $back }**
profile-pick-game = 어느 게임에 쓸까요?
profile-all-games = 모든 게임
profile-pick-back = 카드 뒷면 고르기

forget-question =
    ### 내 정보를 모두 지울까요?
    모든 서버에서 이렇게 돼요.
    - 참가 중인 게임에서 나가고, AI가 자리를 이어받아요
    - 프로필, 전적, 레이팅, DM에서 한 게임이 지워져요
    - 저장된 게임에서 내 이름이 빠져요. 게임은 다른 플레이어에게 남아요
    {"**"}되돌릴 수 없어요.** 이미 Discord에 올라간 메시지와 서버의 이용 금지는 그대로 남아요.
forget-erase = 모두 지우기
forget-keep = 그대로 두기
