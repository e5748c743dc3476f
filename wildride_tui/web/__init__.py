"""The front end for a phone's browser. A party and a server each decide what its pages are."""
