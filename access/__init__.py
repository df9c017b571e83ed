"""Who is asking: logins, households, members, trust, links and tokens."""
