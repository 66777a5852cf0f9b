rating-unrated-lobby = **레이팅 미반영:** 레이팅이 바뀌지 않아요.
rating-unrated-result = 이 게임은 레이팅에 반영되지 않았어요.
rating-hint-free = { $is_rated ->
     [yes] 이번 힌트는 무료예요. 한 번 더 받으면 이 게임으로는 레이팅이 오르지 않아요.
    *[no] 이번 힌트는 무료예요. 한 번 더 받으면 이겨도 AI를 이긴 기록이 남지 않아요.
    }
rating-hint-costs = { $is_rated ->
     [yes] 힌트를 받아서 이 게임으로는 레이팅이 오르지 않고, AI를 이긴 기록도 남지 않아요. 패배는 그대로 반영돼요.
    *[no] 힌트를 받아서 이겨도 AI를 이긴 기록이 남지 않아요.
    }
rating-removed-leader = { $name } 님은 앞서던 플레이어를 내보내서 그보다 낮은 순위로 처리돼요.
