choosing-others = 还在选牌：{ $names }。
choosing-done = 大家都选好了。
choosing-picked = 已选：{ $cards }。
choosing-confirmed = 你选了{ $cards }。
refusal-enough-picked = 牌已经选够了。想换一张，请先再点一下要放回的牌。
refusal-picks-changed = 这个按钮显示之后，你选的牌变了。请检查后再确认一次。
refusal-already-chosen = 你已经选好牌了。等大家都选好就继续。
