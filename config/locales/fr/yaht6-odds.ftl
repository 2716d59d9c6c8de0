cli-odds = Odds
