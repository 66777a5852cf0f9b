choosing-others = 아직 고르는 중: { $names }.
choosing-done = 모두 골랐어요.
choosing-picked = 지금까지 고른 카드: { $cards }.
choosing-confirmed = 내가 고른 카드: { $cards }.
refusal-enough-picked = 카드를 이미 다 골랐어요. 바꾸려면 먼저 뺄 카드를 다시 눌러 주세요.
refusal-picks-changed = 그 버튼이 표시된 뒤에 고른 카드가 바뀌었어요. 확인하고 다시 확정해 주세요.
refusal-already-chosen = 이미 카드를 골랐어요. 모두 고르면 이어서 진행돼요.
