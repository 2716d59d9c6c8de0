cli-dice = Dice
