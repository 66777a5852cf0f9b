war-blurb = 높은 카드가 둘 다 가져가고, 비기면 전쟁! 오직 운으로 겨뤄요.
war-score = { $count }장
war-aim = 52장을 모두 따세요
war-rules =
    카드를 반씩 나눠 엎어 둬요. 52장을 모두 따면 이겨요.
    - **{ war-button-flip }** 버튼으로 맨 위 카드를 뒤집어요. 높은 쪽이 둘 다 가져가요. 에이스가 가장 높고 무늬는 상관없어요.
    - 비기면 **전쟁**! 각자 { war-score }을 엎어 깔고 한 장 더 뒤집어요. 높은 쪽이 전부 가져가고, 또 비기면 또 전쟁이에요.
    - 전쟁 중에 카드가 모자라면 마지막 카드로 싸워요.
    한 게임에 수백 번 뒤집어요. **{ war-button-run-to-war }** 버튼은 비길 때까지, **{ war-button-run-to-end }** 버튼은 승부가 날 때까지 대신 뒤집어 줘요. 내 쪽만 자동이고, **{ button-stop }** 버튼으로 멈춰요.

war-option-face_down = 엎어 까는 카드
    .help = 전쟁에서 각자 엎어 까는 카드 수

war-button-flip = 뒤집기
war-button-run-to-war = 다음 전쟁까지 자동
war-button-run-to-end = 끝까지 자동
war-prompt-flip = 자동으로, 또는 직접 뒤집어요.
war-prompt-fight = 전쟁! 뒤집어 싸우세요!
war-prompt-length = 자동으로 하면 1–2분 걸려요.
war-running-to-war = { Who-subject } 다음 전쟁까지 자동 진행 중이에요.
war-running-to-end = { Who-subject } 끝까지 자동 진행 중이에요.

war-tip-flip = 한 장씩 뒤집어 높은 쪽이 둘 다 가져가요. 에이스가 가장 높아요.
war-tip-war = 비기면 전쟁! 각자 { war-score }을 깔고, 다음 카드가 높은 쪽이 전부 가져가요.
war-tip-run = 한 게임에 수백 번 뒤집어요. **{ war-button-run-to-end }** 버튼이 대신 뒤집어 줘요.

war-kind = { $wars ->
     [1] 전쟁
    *[other] { $wars }연속 전쟁
    }
war-shown-battle = { $wars ->
     [0] { $number }번째 전투.
    *[other] { $number }번째 전투: { war-kind }.
    }
war-shown-laid = { Whose } 카드: { $flips }.
war-shown-flip = { $down ->
     [0] { $card }
    *[other] { $down }장 깔고 { $card }
    }
war-shown-flips = { $earlier }, 이어서 { $flip }
war-shown-taken = { Who-subject } { war-score }을 가져갔어요.
war-shown-seat = { Who }: { war-score }.

war-told-flipped = { $down ->
     [0] { Who-subject } { $card } 카드를 뒤집었어요.
    *[other] { Who-subject } { $down }장을 깔고 { $card } 카드를 뒤집었어요.
    }
war-told-tied = { war-kind }!
war-told-won = { $wars ->
     [0] { $high } 대 { $low }, { Who-subject } 이겨서 { $count }장을 가져갔어요.
    *[other] { $high } 대 { $low }, { Who-subject } { war-kind }에서 이겨 { $count }장을 가져갔어요.
    }

war-length = 전투 { $battles }번과 전쟁 { $wars }번
war-outcome = { war-length } 끝에 { Who-subject } 카드를 모두 땄어요.
war-outcome-tie = { war-length } 끝에 비긴 채로 둘 다 카드가 떨어졌어요.
war-ending-last-battle = 마지막 전투: { $laid }
war-ending-peak = { Whose } 카드는 가장 많을 때 { war-score }이었어요.
