"""Plays a built target with no screen, from a script. templates/stand-ins is the other end."""
