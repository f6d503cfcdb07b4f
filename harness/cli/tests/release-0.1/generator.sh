echo '{"tests": [{"property": "FG(Y == 6)", "input": {"X": 3}}]}'
