concentration-title = 짝 맞추기
concentration-drawn-goal = 짝이 많으면 승리
concentration-drawn-flipped = { $position }번 뒤집음
concentration-drawn-found = { $card } 찾음
concentration-drawn-missed = 꽝
