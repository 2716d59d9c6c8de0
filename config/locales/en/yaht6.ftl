help-yaht6 = /roll
