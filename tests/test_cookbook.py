import pytest
from pictures.recipes import recipes
from PIL import Image

each_recipe = pytest.mark.parametrize("recipe", list(recipes()), ids=lambda recipe: recipe.picture.stem)


@each_recipe
def test_a_recipe_has_no_problems(problems, tmp_path, recipe):
    recipe.write_game(tmp_path / "wild")
    assert problems("wild") == []


@each_recipe
def test_a_picture_was_drawn_from_its_recipe_as_it_stands(recipe):
    with Image.open(recipe.picture) as picture:
        assert picture.info["recipe"] == recipe.checksum, "run: make docs"
