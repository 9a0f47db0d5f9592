"""`check`: do the rule files compile, and do the worked rulings hold?"""
