"""What a server and a party both need to let people in: addresses, codes and rates."""
